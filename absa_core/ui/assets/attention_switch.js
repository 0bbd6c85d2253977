// One text, whose tint glides from aspect to aspect. It plays until a button is pressed.
export default function ({ data, parentElement }) {
  const root = parentElement.querySelector("#root");
  const make = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
  const sentence = make("p", "");
  const spans = data.words.map((word) => {
    const span = make("span", word.text);
    sentence.append(word.gap, span);
    return span;
  });
  const buttons = data.aspects.map((aspect) => make("button", aspect.name));
  root.className = "switch";
  root.replaceChildren(...buttons, sentence);

  let current = 0;
  function select(number) {
    current = number;
    const { tints, term, tint } = data.aspects[number];
    spans.forEach((span, i) => {
      span.style.backgroundColor = tints[data.words[i].start] ?? "transparent";
      span.classList.toggle("term", term.includes(data.words[i].start));
    });
    buttons.forEach((button, i) => {
      button.setAttribute("aria-pressed", i === number);
      button.style.backgroundColor = i === number ? tint : "";
    });
  }
  const stop = () => clearInterval(root.timer);
  stop();
  buttons.forEach((button, i) => (button.onclick = () => (stop(), select(i))));
  select(0);
  if (!matchMedia("(prefers-reduced-motion)").matches) {
    root.timer = setInterval(() => select((current + 1) % buttons.length), 2500);
  }
  return stop;
}
