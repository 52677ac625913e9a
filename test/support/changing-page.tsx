// A page whose text changes in every way that Preact can change it. Each click deals the next state from a fixed seed.
import { batch, signal } from "@preact/signals";
import { chance, createRandom, nextInt, shuffled } from "../../components/random";
import { renderTranslatable } from "../../src/ui/kit/translation";

const random = createRandom("changes");
const [count, bound, order, isShown] = [signal(0), signal("none"), signal(["a", "b", "c", "d"]), signal(true)];

function change() {
  batch(() => {
    if (chance(random, 0.4)) count.value = nextInt(random, 0, 3);
    if (chance(random, 0.4)) bound.value = `bound ${nextInt(random, 0, 9)}`;
    if (chance(random, 0.4)) order.value = shuffled(random, [..."abcde"]).slice(nextInt(random, 0, 5));
    if (chance(random, 0.4)) isShown.value = !isShown.value;
  });
}

const Word = ({ id }) => (id < "c" ? `${id} ` : <i>{id}</i>);
const Maybe = () => (isShown.value ? "here " : null);

function Sentences() {
  return (
    <>
      <p>
        <b>{count.value}</b> of {10}, {bound} and {count.value === 0 ? "" : "some"}
      </p>
      <p>
        {order.value.map((id) => (
          <Word key={id} id={id} />
        ))}
        end
      </p>
      <p>
        <Maybe />
        {count.value > 1 ? <em>many</em> : "few"} <Maybe /> <code translate={false}>{count.value}</code>
      </p>
      <p>{bound}</p>
      <p id="still">This never changes.</p>
      <button onClick={change}>Change {count.value}</button>
    </>
  );
}

renderTranslatable(<Sentences />, document.getElementById("app"));
