import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardSymbol } from "../../protocol/pond";
import { speak } from "../../../../platform/speech";
import { t } from "../../../../platform";
import { focusFront, Icon } from "../../../../ui";
import { WordPicture } from "../pond-page";
import { NO_WORDS, thingLaunched } from "../../rules/grammar";
import { FOLDER_IDS, thingsIn } from "../../rules/settings";
import { isTrap, VERBS, type Thing } from "../../rules/vocabulary";
import type { PondMatch } from "../match";
import { useBounceGuard } from "../switch";
import { folderName, wordOf } from "../wording";
import { Key } from "./key";
import { pressKey, type StripKey } from "./speech";
import { Strip } from "./strip";
import "./board.css";

/**
 * The conductor's symbol board. Every press is spoken, nothing times out, and no symbol ever changes its place.
 * It can always speak, even when it cannot launch.
 */
export function Board(props: { pondMatch: PondMatch; last: Thing | null; canLaunch: boolean }): JSX.Element {
  const { pondMatch, canLaunch, ...told } = props;
  const { folders } = pondMatch.setup;
  const filled = folders.flatMap((folder, place) => (thingsIn([folder]).length > 0 ? [place] : []));
  const top = filled.length === 1 ? filled[0] : null;
  const [open, setOpen] = useState(top);
  const [sentence, setSentence] = useState(NO_WORDS);
  const [isUnfinished, setUnfinished] = useState(false);
  const [hasVoice, setHasVoice] = useState(true);
  // The pond is shown a moment late, so the board remembers its own last launch.
  const launched = useRef<Thing | null>(null);
  const last = launched.current ?? told.last;
  const toLaunch = thingLaunched(sentence, last, pondMatch.setup);
  // The focus, and with it a switch's scan, goes on from where the next word is likeliest to be.
  const [next, setNext] = useState<"verb" | "thing" | "go">("verb");
  const first = open === null ? filled[0] : folders[open].things.findIndex(Boolean);
  const isNext = (place: number) => next === "thing" && place === first;
  useLayoutEffect(focusFront, [open, sentence]);
  const ignoreBounce = useBounceGuard();

  function say(symbol: BoardSymbol, words: string, then: typeof next): void {
    setHasVoice(speak(words));
    pondMatch.press(symbol);
    setNext(then);
    setUnfinished(symbol === "go" && !toLaunch);
  }

  function write(key: Exclude<StripKey, "go">): void {
    const { words, sentence: written } = pressKey(sentence, key, t);
    say(key, words, key === "clear" ? "verb" : thingLaunched(written, last, pondMatch.setup) ? "go" : "thing");
    setSentence(written);
  }

  function go(): void {
    say("go", pressKey(sentence, "go", t).words, !toLaunch ? "thing" : canLaunch ? "verb" : "go");
    if (!toLaunch || !canLaunch) return;
    pondMatch.launch(sentence);
    launched.current = toLaunch;
    setSentence(NO_WORDS);
  }

  const folderKeys = folders.map((folder, place) => {
    const [name, things] = [folderName(folder, place), thingsIn([folder])];
    const press = () => (say(FOLDER_IDS[place], name, "thing"), setOpen(place));
    return (
      things.length > 0 && (
        <Key kind="folder" word={name} place={place + 4} isNext={isNext(place)} onPress={press}>
          {things.slice(0, 3).map((thing) => (
            <WordPicture word={thing} />
          ))}
        </Key>
      )
    );
  });
  const thingKeys = folders[open ?? 0].things.map((thing, place) => {
    if (!thing) return null;
    return (
      <Key
        kind={isTrap(thing) ? "trap" : "food"}
        word={wordOf(thing)}
        isRepeatable={thing === sentence.thing}
        place={place + 4}
        isNext={isNext(place)}
        onPress={() => write(thing)}
      >
        <WordPicture word={thing} />
      </Key>
    );
  });
  return (
    <section class="panel pond-board" aria-label={t("hippos.board")} onClickCapture={ignoreBounce}>
      <div class="pond-keys">
        {VERBS.map((verb, place) => (
          <Key
            kind={verb}
            isRepeatable
            word={wordOf(verb)}
            place={place + 1}
            isNext={next === "verb" && place === 0}
            onPress={() => write(verb)}
          >
            <WordPicture word={verb} />
          </Key>
        ))}
        {(open === null ? folderKeys : thingKeys).map((key, place) => (
          <div key={`${open}/${place}`}>{key}</div>
        ))}
        {open !== top && (
          <Key
            kind="back"
            word={t("hippos.word.back")}
            place={9}
            onPress={() => (say("back", t("hippos.word.back"), "thing"), setOpen(null))}
          >
            <Icon name="undo" />
          </Key>
        )}
      </div>
      <Strip
        sentence={sentence}
        isUnfinished={isUnfinished}
        isNext={next === "go"}
        onGo={go}
        onClear={() => write("clear")}
      />
      <div role="status">{!hasVoice && <p class="pond-no-voice">{t("kit.no-voice")}</p>}</div>
    </section>
  );
}
