// The words of a text as buttons. The group is one tab stop; arrow keys move within it.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root");
  const focused = [...root.children].indexOf(parentElement.activeElement);
  root.className = data.strike ? "words strike" : "words";
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", data.label);
  root.replaceChildren();
  for (const word of data.words) {
    const button = document.createElement("button");
    button.textContent = word.text;
    button.tabIndex = -1;
    button.classList.toggle("mark", /^\p{P}$/u.test(word.text));
    button.style.background = word.tint ?? "";
    button.setAttribute("aria-pressed", word.tint !== null);
    button.onclick = () => setTriggerValue("clicked", word);
    root.append(word.gap, button);
  }
  const stop = root.children[focused] ?? root.children[0];
  if (stop) stop.tabIndex = 0;
  if (focused >= 0) stop?.focus();
  root.onkeydown = ({ key, target }) => {
    const next = { ArrowRight: target.nextElementSibling, ArrowLeft: target.previousElementSibling }[key];
    if (next) {
      target.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    }
  };
}
