function fuzz(radius: number, tufts: number): string {
  const points = Array.from({ length: tufts * 2 }, (_, index) => {
    const angle = (index * Math.PI) / tufts;
    const reach = radius * (index % 2 ? 0.78 : 1 + 0.06 * Math.sin(index * 7));
    return `${(Math.cos(angle) * reach).toFixed(1)} ${(Math.sin(angle) * reach).toFixed(1)}`;
  });
  return `M${points.join("L")}z`;
}

/** A pompom's outlines and colours, so that one on the board and one in the Lung Cup look the same. */
export const POMPOM = { coat: fuzz(18, 22), sheen: fuzz(12.5, 15), dark: "#565a70", light: "#7e839c" };
