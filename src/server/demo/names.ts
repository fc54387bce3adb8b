import type { Dice } from './dice';

/** Surnames are plants and birds run together, so that nobody takes a demo resident for a real one. */

const givenNames = {
  FEMALE:
    'Ada Agnès Beatrice Carmen Dorothy Edith Florence Geneviève Hazel Ingrid Joyce Keiko Lucía Mabel Nadia Olive Pearl Rosa Sunita Thelma Vera Winnie Yvette Zoë'.split(
      ' ',
    ),
  MALE: 'Albert Amir Bernard Clifford Desmond Émile Frank Giuseppe Harold Ivan José Kwame Leonard Ming Norman Otto Percy René Stanley Walter'.split(
    ' ',
  ),
};

const surnameStarts =
  'Acorn Aster Bramble Clover Daisy Fennel Juniper Lupin Maple Nettle Poppy Sorrel Thistle Tulip Willow Yarrow'.split(
    ' ',
  );
const surnameEnds = 'finch wren lark plover robin swift tern thrush heron dove'.split(' ');

interface Name {
  firstName: string;
  lastName: string;
  gender: keyof typeof givenNames;
}

/** Gives a new name at each call, a woman's with this probability. */
export function newNames(dice: Dice): (women: number) => Name {
  const used = new Set<string>();
  return function next(women) {
    const gender = dice.chance(women) ? 'FEMALE' : 'MALE';
    const [firstName, lastName] = [dice.pick(givenNames[gender]), dice.pick(surnameStarts) + dice.pick(surnameEnds)];
    if (used.has(firstName + lastName)) return next(women);
    used.add(firstName + lastName);
    return { firstName, lastName, gender };
  };
}
