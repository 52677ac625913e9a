/**
 * The words of a passphrase, by language. None has an accent, so any keyboard types them. A word is never taken out,
 * since somebody's passphrase holds it.
 */
export const PASSPHRASE_WORDS: Record<string, string[]> = {
  en: `acorn apple arrow badger bamboo banjo basket beach bell berry bike bison boat book boot branch bread brick bridge
    brook broom cabin cactus cake camel candle canoe carrot castle cave cedar chalk cherry cliff clock cloud clover comet
    coral crab crayon crown daisy desk dragon drum duck eagle fern field flag flute forest fox frog garden gecko glove
    goat grape harp hat hill honey igloo island jacket kayak kite koala ladder lake lamp leaf lemon lion llama magnet
    mango maple melon mint mitten moon moss nest ocean olive orange otter owl panda paper parrot pebble pencil piano
    pizza planet plum pond puzzle rabbit river robin robot rocket sand scarf seed shell snail snow spoon star stone
    storm swan table tent tiger tomato tower train tulip turtle wagon window zebra`.split(/\s+/),
  fr: `abeille abricot agneau album ananas arbre avion bague balai baleine balcon ballon bambou banane bateau berger biscuit
    bison bonnet botte bougie branche brique bureau cabane cactus cadeau cahier caillou camion canard canot carotte castor
    cerise chameau chapeau cheval chien chou ciel citron cloche colline corde crabe crayon cygne dauphin domino dragon
    farine feuille fleur foulard fourmi fraise fromage girafe gomme guitare herbe hibou hiver igloo jardin jouet kayak
    kiwi koala lac lampe lapin lion livre loup loutre lune maison mangue melon menthe miel montagne mouton navire neige
    nid nuage olive orange ours panda panier papier perle piano pirate pizza plage plume poire pomme pont prune radis
    raisin renard robot rocher sable sapin savon soleil souris table tambour tapis tigre tomate tortue train tulipe
    valise village violon volcan wagon`.split(/\s+/),
  es: `abeja agua ancla anillo ardilla arena arroz ballena barco bosque bota botella burro caballo cabra cacao cactus caja
    calle cama camello camino campana campo canoa caracol carta casa castillo cebra cereza cielo cisne cohete colina
    cometa coral corona cuchara cuento dado escoba espejo estrella faro flauta flor foca fresa fuego fuente galleta gato
    gigante globo gorra granja guante hielo hoja hormiga isla jirafa juego kiwi koala lago lana libro llave lluvia lobo
    loro luna madera maleta mango manzana mapa mar menta mesa miel molino monte naranja nido nieve nube nutria ola oso
    oveja paloma pan panda papel pato pelota pera piano piedra pino pirata planeta playa pluma puente puerta pulpo queso
    rana reloj robot roca rueda selva silla sol sopa tambor taza tigre tomate torre tortuga tren uva vela`.split(/\s+/),
};

const WORD_COUNT = 4;

function drawFrom<Item>(items: readonly Item[]): Item {
  return items[crypto.getRandomValues(new Uint32Array(1))[0] % items.length];
}

/** Four different words of a language and two digits, as in `otter-maple-kite-drum-47`. */
export function newPassphrase(language: string): string {
  const words = PASSPHRASE_WORDS[language.split("-")[0]] ?? PASSPHRASE_WORDS.en;
  const digit = () => drawFrom([..."23456789"]);
  const drawn = new Set<string>();
  while (drawn.size < WORD_COUNT) drawn.add(drawFrom(words));
  return [...drawn, digit() + digit()].join("-");
}

/** The passphrase that was typed, in any letter case and with anything between its words, or null if the game cannot have made it. */
export function readPassphrase(typed: string): string | null {
  const bare = typed.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const parts: string[] = bare.match(/\p{L}+|\p{N}+/gu) ?? [];
  const isWorded = Object.values(PASSPHRASE_WORDS).some((words) =>
    parts.slice(0, WORD_COUNT).every((word) => words.includes(word)),
  );
  return isWorded && /^[2-9]{2}$/.test(parts.slice(WORD_COUNT).join("-")) ? parts.join("-") : null;
}
