// Builds elements and words. Users' text reaches the page through here alone, and only as text.

const byId = id => document.getElementById(id);

/** Children are elements, text, or lists of those. One that is false or empty is left out. */
function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function filled(element, attributes, children) {
  Object.entries(attributes).forEach(([name, value]) => value === false || element.setAttribute(name, value));
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  children.flat(Infinity).filter(Boolean).forEach(child => element.append(child instanceof Node ? child : printable(child)));
  return element;
}

/** Spells out the characters that would hide text, or turn it round. */
function printable(text) {
  return text.replace(/(?![\t\r\n])[\p{Cc}\p{Cf}]/gu, found => '\\u' + found.codePointAt(0).toString(16).padStart(4, '0'));
}

/** A long name or path, which may wrap between its words. */
const wrappable = text => text.split(/(?<=[_./])/).map((part, place) => [place > 0 && html('wbr', {}), part]);

const number = value => value.toLocaleString('en');
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
const joined = (items, separator) => items.filter(Boolean).map((item, place) => place ? [separator, item] : item);
const distinct = items => [...new Set(items)];
const groups = (items, keyOf) => [...Map.groupBy(items, keyOf).values()];
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const greatest = values => values.reduce((most, value) => Math.max(most, value), 0);
const sum = values => values.reduce((total, value) => total + value, 0);
