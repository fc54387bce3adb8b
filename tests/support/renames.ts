import { accepted } from '../api/ward';
import { LIST_NAMES } from './lists';

export async function rename(client, list, name, displayText) {
  const { id } = (await accepted(client.get(`/api/lists/${list}`))).find((entry) => entry.displayText === name);
  await accepted(client.put(`/api/lists/${list}/${id}`, { displayText }));
}

export async function swapNames(client, list, one, other) {
  await rename(client, list, one, 'For a moment');
  await rename(client, list, other, one);
  await rename(client, list, 'For a moment', other);
}

/** Gives every entry a name that means nothing, and resolves to a function that puts the old ones back in an answer. */
export async function renameEveryEntry(client) {
  const oldNames = [];
  const newNames = new Map();
  for (const list of LIST_NAMES) {
    for (const { id, displayText } of await accepted(client.get(`/api/lists/${list}`))) {
      // Namesakes, such as each site's Fever, stay namesakes.
      if (!newNames.has(displayText)) newNames.set(displayText, `Zz${oldNames.push(displayText) - 1}q`);
      await accepted(client.put(`/api/lists/${list}/${id}`, { displayText: newNames.get(displayText) }));
    }
  }
  return (answer) =>
    JSON.parse(
      JSON.stringify(answer).replace(/([Zz])z(\d+)q/g, (_, first, at) =>
        first === 'z' ? oldNames[at].toLowerCase() : oldNames[at],
      ),
    );
}
