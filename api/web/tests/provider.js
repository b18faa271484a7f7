// A real OpenID provider on loopback, with a sign-in page of one field.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import Provider from "oidc-provider";

const signInPage = `<!doctype html><title>Club</title>
  <form><label>Member <input name="member"></label><button>Allow</button><button name="cancel" value="yes">Cancel</button></form>`;

/** Returns the provider's entry for Valyum's file of providers. */
export async function startProvider(valyumUrl) {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  after(() => listener.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${listener.address().port}`;
  const client = { client_id: "valyum", client_secret: "secret" };
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${valyumUrl}/oidc/callback/club`] }],
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["test"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
  });

  async function interact(request, response) {
    const { searchParams } = new URL(request.url, issuer);
    const accountId = searchParams.get("member");
    if (searchParams.has("cancel")) return provider.interactionFinished(request, response, { error: "access_denied" });
    if (!accountId) return response.setHeader("Content-Type", "text/html").end(signInPage);
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid profile");
    await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
  }

  const others = provider.callback();
  listener.on("request", (request, response) => (request.url.startsWith("/interaction/") ? interact : others)(request, response));
  return { id: "club", name: "Club ID", issuer, ...client };
}
