/** Runs in the page: the pixels of each portrait that shows a picture, shrunk and written as text. */
export async function drawnPortraits() {
  const pixels = async (address) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    canvas.getContext("2d").drawImage(image, 0, 0, 16, 16);
    return canvas.toDataURL();
  };
  const addresses = [...document.querySelectorAll(".portrait")].flatMap(
    (portrait) => getComputedStyle(portrait).backgroundImage.match(/^url\("(.*)"\)$/)?.[1] ?? []
  );
  return Promise.all(addresses.map(pixels));
}
