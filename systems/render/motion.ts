// What a view moves things with: the clock, eases, tweens, sways and particles.
export * from "../../components/view/emitter";
export * from "../../components/view/tween";
export * from "./clock";
export * from "./ease";
export * from "./particles";
export * from "./sway";
export * from "./tween";
