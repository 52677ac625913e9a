export { Battle, type BattleProps } from "./battle";
export { HealthBar, type HealthBarProps } from "./health-bar";
export { AvatarPicture, AvatarPortrait, type AvatarPose, BackgroundPicture, EnemyPicture } from "./pictures";
export type { Animation, Outcome } from "../../view/script";
