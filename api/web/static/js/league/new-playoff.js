// The form that begins a playoff, from the top of the standings or from a list.

/** @import { Values } from "../lib/edit-form.js" */
import { call } from "../lib/api.js";
import { card, columns, h, note, warning } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { checkbox, fields, input, select, showField } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part, Watched } from "../lib/parts.js";
import { matchField } from "../lib/rulesets.js";
import { redirect } from "../lib/screen.js";
import { loadMembers, loadRounds } from "./common.js";
import { isUpcoming } from "./rounds.js";
import { seedList } from "./seed-list.js";
import { loadStandings } from "./standings.js";

const mostEntrants = 256;

/** @param {string} id @param {Values} values @param {string[]} seeds */
async function begin(id, { source, count, size, advance, third_place, match }, seeds) {
  const inPairs = Number(size) === 2;
  /** @type {Api["NewPlayoff"]} */
  const request = {
    entrants: source === "standings" ? Number(count) : seeds,
    table_size: Number(size),
    advance: inPairs ? undefined : Number(advance),
    third_place: inPairs && Boolean(third_place),
    match: match === "series" ? match : "game",
  };
  if (source === "list" && seeds.length < 2) throw new Error(t("A playoff takes at least two members."));
  await call("POST /v1/seasons/{id}/playoff", { id }, request);
  redirect(`/seasons/${id}`);
}

/** @param {Api["StandingRow"][]} standings @param {number} count */
function leaders(standings, count) {
  const [last, next] = [standings[count - 1], standings[count]];
  return [
    h(
      "ol",
      { class: "seeds" },
      standings
        .slice(0, Math.max(0, count))
        .map(({ name, qualified }) => h("li", {}, name, !qualified && ` (${t("not qualified")})`)),
    ),
    last &&
      last.rank === next?.rank &&
      warning(t("{0} and {1} share a rank. To choose between them, use a list.", last.name, next.name)),
  ];
}

/** @param {string} id of the season */
const loadContenders = async (id) => (await loadStandings(id)).filter(({ withdrawn }) => !withdrawn);

/** @param {Api["Season"]} season */
export async function newPlayoffForm({ id, league_id, match }) {
  const [roster, rounds, standings] = await Promise.all([
    loadMembers(league_id),
    loadRounds(id),
    Live.load(() => loadContenders(id)),
  ]);
  const members = roster.filter(({ withdrawn }) => !withdrawn);
  const most = Math.min(standings.value.length, mostEntrants);
  const sources = [
    ...(most > 1 ? [["standings", t("The top of the standings")]] : []),
    ["list", t("A list that I put in order")],
  ];
  const count = input(t("How many"), "count", { type: "number", value: Math.min(most, 8), min: 2, max: most, required: true });
  const advance = select(
    t("From each table go on"),
    "advance",
    [1, 2].map((number) => [number, number]),
  );
  const thirdPlace = checkbox(t("A match for third place"), "third_place");
  const preview = h("div", { class: "stack" });
  const seeds = new Watched(/** @type {string[]} */ ([]));
  const chooser = seedList(members, seeds);
  const storedSeeds = h("input", { type: "hidden", name: "seeds" }); // so that the draft has them
  /** @param {Values} values */
  const save = async (values) => {
    const top = () =>
      standings.value
        .slice(0, Number(values.count))
        .map(({ member_id }) => member_id)
        .join();
    const shown = top();
    await standings.refresh();
    if (values.source === "standings" && top() !== shown)
      throw new Error(t("The standings have just changed. Check the entrants."));
    await begin(id, values, seeds.value);
  };
  const editor = new EditForm(
    { draft: `season ${id} playoff`, label: t("Begin the playoff"), save },
    columns(
      card(t("Entrants"), select(t("Who plays"), "source", sources), count, preview, chooser, storedSeeds),
      card(
        t("Tables"),
        fields(input(t("Players at a table"), "size", { type: "number", value: 2, min: 2, max: 8, required: true }), advance),
        matchField(match),
        thirdPlace,
        note(t("Top seeds get any byes, and a tie goes to the higher seed. These matches do not count in the standings.")),
        rounds.some(isUpcoming) &&
          warning(
            t(
              "Each playoff round will take the next night that is still scheduled. To play them all in one evening, first delete the other nights, under Rounds on the season’s page.",
            ),
          ),
      ),
    ),
  );
  editor.unsaved.watch(() => {
    const values = editor.values();
    const fromStandings = values.source === "standings";
    for (const field of [count, preview]) showField(field, fromStandings);
    chooser.hidden = fromStandings;
    showField(advance, Number(values.size) > 2);
    showField(thirdPlace, Number(values.size) === 2);
    const ids = values.seeds.split(" ").filter((seed) => members.some((member) => member.id === seed));
    if (ids.join() !== seeds.value.join()) seeds.set(ids);
  });
  seeds.watch((ids) => editor.fill({ seeds: ids.join(" ") }));
  part(editor.unsaved, () => leaders(standings.value, Number(editor.values().count)), preview);
  standings.watch(() => editor.unsaved.notify());
  return editor.element;
}
