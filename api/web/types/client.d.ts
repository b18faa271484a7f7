import type { components, paths } from "./openapi.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Operation<R> = R extends `${infer M} ${infer P extends keyof paths}` ? paths[P][Lowercase<M> & Method] : never;
type Json<T> = T extends { content: { "application/json": infer J } } ? J : void;
type OrEmpty<T> = [NonNullable<T>] extends [never] ? {} : NonNullable<T>;

declare global {
  /** The schemas of openapi.yaml. */
  type Api = components["schemas"];
  /** An API operation, such as "GET /v1/games/{id}". */
  type Route = {
    [P in keyof paths]: { [M in Method]: paths[P][M] extends { responses: unknown } ? `${Uppercase<M>} ${P}` : never }[Method];
  }[keyof paths];
  type Params<R> = Operation<R> extends { parameters: { path?: infer P; query?: infer Q } } ? OrEmpty<P> & OrEmpty<Q> : never;
  type RequestBody<R> =
    Operation<R> extends { requestBody?: infer B }
      ? NonNullable<B> extends { content: { "application/json": infer J } }
        ? J
        : Blob
      : never;
  type ResponseBody<R> = Operation<R> extends { responses: infer X } ? Json<X[keyof X & (200 | 201 | 202 | 204)]> : never;
  type ListItem<R> = ResponseBody<R> extends { items: (infer I)[] } ? I : never;

  type Child = Node | string | number | false | null | undefined | Child[];
  type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;
  /** What a screen is given: its route's parameters, the query, and a signal that aborts when the screen is replaced. */
  type PageContext = { params: string[]; query: URLSearchParams; signal: AbortSignal };
  type Page = (context: PageContext) => Promise<Child | void>;

  var trustedTypes:
    | { createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string } }
    | undefined;
}
