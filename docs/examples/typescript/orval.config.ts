import { defineConfig } from "orval";

export default defineConfig({
  valyum: {
    input: "../../../openapi.yaml",
    output: {
      target: "generated/orval.ts",
      client: "fetch",
      // In one file with the requests, the schema Record would hide TypeScript's own.
      mode: "split",
      // The standings and results can also be files. Without those, their data has one type.
      override: { contentType: { exclude: ["text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"] } },
    },
  },
});
