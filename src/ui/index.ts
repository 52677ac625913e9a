// What every screen has of the interface, all of it in the first download.
export * from "./kit";
export * from "./names";
export * from "./route";
export * from "./step";
