/** Runs in the page: the pixels of each portrait that shows a picture, shrunk and written as text. */
export async function drawnPortraits(selector = ".portrait") {
  const pixels = async (address) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    canvas.getContext("2d").drawImage(image, 0, 0, 16, 16);
    return canvas.toDataURL();
  };
  const addresses = [...document.querySelectorAll(selector)].flatMap(
    (portrait) => getComputedStyle(portrait).backgroundImage.match(/^url\("(.*)"\)$/)?.[1] ?? []
  );
  return Promise.all(addresses.map(pixels));
}

/** Runs in the page: whether each portrait has its image, and each in a crowd its bitmap. */
export async function arePortraitsMade() {
  const isMade = async (portrait) => {
    const src = portrait.style.backgroundImage.match(/^url\("(.*)"\)$/)?.[1];
    if (!src) return false;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return !portrait.closest(".crowd") || image.naturalWidth === 192;
  };
  return (await Promise.all([...document.querySelectorAll(".portrait")].map(isMade))).every(Boolean);
}
