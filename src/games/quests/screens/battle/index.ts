export { Battle } from "./battle";
export { HealthBar } from "./health-bar";
export { AvatarPicture, AvatarPortrait, type AvatarPose, BackgroundPicture, EnemyPicture } from "./pictures";
export type { Ending } from "../../view/script";
