import createClient, { type Client, type FetchResponse, type MaybeOptionalInit } from "openapi-fetch";
import type { HttpMethod, MediaType, PathsWithMethod, RequiredKeysOf } from "openapi-typescript-helpers";

import { parse, stringify } from "./json.js";
import { sendWithRetries } from "./retries.js";
import type { paths } from "../schema.js";

export interface Options {
  /** Where the service is, with the path under which a gateway serves it. */
  url?: string;
  /** A key or a JWT. An open local service needs none. */
  apiKey?: string;
  /** How often to try again after a 429, 502, 503 or 504, or no answer. */
  retries?: number;
  /** How long one try may take. */
  timeoutSeconds?: number;
}

type Answer<Operation extends object, Init> = Exclude<
  FetchResponse<Operation, Init, MediaType>,
  { data?: never }
>["data"];

/** Typed requests to any route, with retries. */
export class Http {
  readonly #http: Client<paths>;

  constructor({ url = "http://127.0.0.1:8000", apiKey, retries = 3, timeoutSeconds = 30 }: Options = {}) {
    this.#http = createClient<paths>({
      baseUrl: url,
      headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
      bodySerializer: stringify,
      fetch: (request) => sendWithRetries(request, retries, timeoutSeconds),
    });
  }

  /** Any route of openapi.yaml. Gives the answer's body, or throws a ProblemError or an UnreachableError. */
  async request<
    Method extends HttpMethod,
    Path extends PathsWithMethod<paths, Method>,
    Init extends MaybeOptionalInit<paths[Path], Method>,
  >(
    method: Method,
    path: Path,
    ...init: RequiredKeysOf<Init> extends never ? [Init?] : [Init]
  ): Promise<Answer<NonNullable<paths[Path][Method]>, Init>> {
    const given = init[0] as { parseAs?: string } | undefined;
    const isJson = (given?.parseAs ?? "json") === "json";
    const { data } = await this.#http.request(method, path, ...([isJson ? { ...given, parseAs: "text" } : given] as never));
    return (isJson ? (data ? parse(data as string) : undefined) : data) as never;
  }
}
