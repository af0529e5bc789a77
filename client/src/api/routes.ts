/** What each route of the API takes and returns, worked out from the generated schema. */
import type { RequestBodyOption } from "openapi-fetch";
import type { paths } from "./schema.gen";

export const PREFIX = "/api/v1";

/** The schema's routes, by their paths without the prefix. */
type Routes = {
  [Path in keyof paths as Path extends `${typeof PREFIX}${infer Rest}` ? Rest : never]: paths[Path];
};

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The paths that take method `M`, and whose operation also has the shape `Having`. */
export type PathFor<M extends Method, Having = object> = {
  [Path in keyof Routes]: Routes[Path][Lowercase<M>] extends Having ? Path : never;
}[keyof Routes];

type Operation<M extends Method, Path extends keyof Routes> = NonNullable<
  Routes[Path][Lowercase<M>]
>;

/** `path` fills the placeholders of the path. A part is required only if the route needs it. */
export type Input<M extends Method, Path extends keyof Routes> = Pick<
  Operation<M, Path>["parameters"],
  "path" | "query"
> &
  RequestBodyOption<Operation<M, Path>> & { timeoutMs?: number };

/** As a function's last parameters, lets the caller leave out an input with no required part. */
export type OptionalIfEmpty<T> = object extends T ? [input?: T] : [input: T];

export type Returning<Body> = { responses: { 200: { content: { "application/json": Body } } } };

export type Output<M extends Method, Path extends keyof Routes> =
  Operation<M, Path> extends Returning<infer Body> ? Body : undefined;

type BodyOf<Path extends keyof Routes> = NonNullable<Input<"POST", Path>["body"]>;

/** The POST routes that take a `request_id`, or no body at all. */
export type CommandPath = {
  [Path in PathFor<"POST">]: "request_id" extends keyof BodyOf<Path> ? Path : never;
}[PathFor<"POST">];
