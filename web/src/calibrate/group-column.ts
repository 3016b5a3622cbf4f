import Papa from 'papaparse';

/** The cells under `name` in a table with a row per person, and that header as the file spells it. */
export async function readGroupColumn(file: File, name: string): Promise<{ header: string; labels: string[] }> {
  const { data } = Papa.parse<string[]>(await file.text(), { skipEmptyLines: 'greedy' });
  const isName = (cell: string) => cell.trim().toLowerCase() === name.toLowerCase();
  const headerRow = data.findIndex((cells) => cells.some(isName));
  if (headerRow < 0) throw new Error(`The file has no column "${name}". Groups need a CSV with a row per person.`);
  const column = data[headerRow].findIndex(isName);
  return {
    header: data[headerRow][column].trim(),
    labels: data.slice(headerRow + 1).map((cells) => cells[column]?.trim()),
  };
}
