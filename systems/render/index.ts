// What a view is written with. None of it reaches Pixi, so a view loads and can be tested in Node.
export type { EntityId } from "bitecs";
export * from "../../components/view/camera";
export * from "../../components/view/component";
export * from "../../components/view/emitter";
export type * from "../../components/view/geometry";
export { Sprite } from "../../components/view/sprite";
export * from "../../components/view/transform";
export * from "../../components/view/tween";
export * from "./camera";
export * from "./clock";
export * from "./ease";
export * from "./entities";
export * from "./lifetime";
export * from "./particles";
export * from "./scene";
export * from "./sway";
export * from "./textures";
export * from "./tween";
