const form = document.getElementById('filter');
const search = form.querySelector('[type=search]');
const indexLines = document.querySelectorAll('#index tbody');

/** Each check's own element, and its line in the index if it has one. */
const checks = [
  ...[...document.querySelectorAll('section')].map((section, place) => ({element: section, line: indexLines[place]})),
  ...[...document.querySelectorAll('#passed tbody')].map(element => ({element, line: element})),
];

/** With a space between cells, and without the headings that every check has. It is made when first needed, since a page may be large. */
function textOf(check) {
  const parts = () => [...check.element.querySelectorAll('h2, h3, p:not(.links), tbody th, tbody td')];
  return check.text ??= parts().map(part => part.textContent).join(' ').toLowerCase();
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(word => word);
  const statuses = [...form.querySelectorAll(':checked')].map(box => box.value);
  for (const check of checks) {
    const wanted = statuses.includes(check.element.className) && words.every(word => textOf(check).includes(word));
    check.element.hidden = check.line.hidden = !wanted;
  }
  document.querySelectorAll('#index, #passed').forEach(table => table.hidden = !table.querySelector('tbody:not([hidden])'));
  const shown = checks.filter(check => !check.element.hidden).length;
  form.querySelector('output').value = shown === checks.length ? '' : shown === 0 ? 'No check matches' : `${shown} of ${checks.length} checks`;
}

/** A link may lead to a check that the filter has hidden. */
function reveal() {
  const target = document.querySelector(':target');
  if (target?.hidden) {
    form.reset();
    filter();
    target.scrollIntoView();
    target.focus();
  }
}

form.addEventListener('input', filter);
form.addEventListener('submit', event => {
  event.preventDefault();
  checks.find(check => !check.element.hidden)?.line.querySelector('a')?.click();
});
document.addEventListener('keydown', event => {
  if (event.key === '/' && event.target !== search) {
    event.preventDefault();
    search.select();
  }
});
addEventListener('hashchange', reveal);
// Going back, a browser fills the form in again after the script has run.
addEventListener('pageshow', filter);
form.hidden = checks.length === 0;
