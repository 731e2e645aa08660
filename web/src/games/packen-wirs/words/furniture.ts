/** German for the loads and extra pieces of the built-in edition. */
export const FURNITURE = new Map([
  ["Chest of drawers", "Kommode"],
  ["Sofa", "Sofa"],
  ["Bed and bedside table", "Bett und Nachttisch"],
  ["Armchair and chair", "Sessel und Stuhl"],
  ["Table and television", "Tisch und Fernseher"],
  ["Stove and chair", "Herd und Stuhl"],
  ["Wardrobe on the bed", "Schrank auf dem Bett"],
  ["Piano and clock", "Klavier und Standuhr"],
  ["Television evening", "Fernsehabend"],
  ["The whole kitchen", "Die ganze Küche"],
  ["Television on the chest", "Fernseher auf der Kommode"],
  ["Grandmother's heirlooms", "Omas Erbstücke"],
  ["lamp", "Lampe"],
  ["stool", "Hocker"],
  ["vase", "Vase"],
]);
