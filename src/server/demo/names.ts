/** Surnames are plants and birds run together, so that nobody takes a demo resident for a real one. */

export const givenNames = {
  FEMALE:
    'Ada Agnès Beatrice Carmen Dorothy Edith Florence Geneviève Hazel Ingrid Joyce Keiko Lucía Mabel Nadia Olive Pearl Rosa Sunita Thelma Vera Winnie Yvette Zoë'.split(
      ' ',
    ),
  MALE: 'Albert Amir Bernard Clifford Desmond Émile Frank Giuseppe Harold Ivan José Kwame Leonard Ming Norman Otto Percy René Stanley Walter'.split(
    ' ',
  ),
};

export const surnameStarts =
  'Acorn Aster Bramble Clover Daisy Fennel Juniper Lupin Maple Nettle Poppy Sorrel Thistle Tulip Willow Yarrow'.split(
    ' ',
  );
export const surnameEnds = 'finch wren lark plover robin swift tern thrush heron dove'.split(' ');
