/** How long each part of a flight is shown before the next. The rules never wait: the page does. */
export const PACE = { launchMs: 200, hopMs: 700, landMs: 180, pickupMs: 450, stuckMs: 1700, wonMs: 1000 };
