const CONTINENTS_AND_REGIONS = `
Africa, Afrique, Asia, Asie, Europe, Europa, Oceania, Océanie, Eurasia, Eurasie, Australasia, Australasie, Arctic,
Arctique, Ártico, Antarctica, Antarctique, Antártida, Americas, Amériques, North America, South America,
Central America, Latin America, Amérique du Nord, Amérique du Sud, Amérique centrale, Amérique latine,
América del Norte, América del Sur, América Central, América Latina, Norteamérica, Sudamérica, Suramérica,
Centroamérica, Latinoamérica, North Africa, West Africa, East Africa, Central Africa, Southern Africa,
Afrique du Nord, Afrique de l’Ouest, Afrique de l’Est, Afrique centrale, Afrique australe, África del Norte,
South Asia, Asie du Sud, Asia del Sur, Middle East, Moyen-Orient, Medio Oriente, North Pole, Pôle Nord, Polo Norte,
South Pole, Pôle Sud, Polo Sur, Caribbean, Caraïbes, Caribe, Antilles, Antillas, Indies, Indochina, Indochine,
Polynesia, Polynésie, Polinesia, Melanesia, Mélanésie, Scandinavia, Scandinavie, Escandinavia, Siberia, Sibérie,
Iberia, Ibérie, Arabia, Arabie, Persia, Perse, Prussia, Prusse, Prusia, Nubia, Nubie, Sahara, Amazon, Amazonie,
Amazonia, Andes, Alps, Alpes, Himalaya, Patagonia, Patagonie, Lapland, Laponie, Laponia, Tibet, Inner Mongolia,
Balkans, Malaya, Guiana, New Guinea`;

const ISLANDS = `
Bali, Java, Sumatra, Borneo, Tasmania, Tasmanie, Hawaii, Maui, Tahiti, Sicily, Sicile, Sicilia, Sardinia, Sardaigne,
Cerdeña, Corsica, Corse, Córcega, Crete, Creta, Mallorca, Ibiza, Canary Islands, Îles Canaries, Islas Canarias,
Canaries, Canarias, Azores, Madeira, Zanzibar, Galápagos, Chiloé, Baffin Island, Easter Island, Newfoundland,
Terre-Neuve, Terranova, Cape Breton, Honshu, Hokkaido, Okinawa, Zealand, New Britain, New Ireland, Gotland, Hainan,
Capri, Malaita, Tobago`;

const STATES_AND_PROVINCES = `
Alberta, British Columbia, Colombie-Britannique, Columbia Británica, Manitoba, New Brunswick, Nouveau-Brunswick,
Labrador, Nova Scotia, Nouvelle-Écosse, Nueva Escocia, Nunavut, Ontario, Prince Edward Island, Île-du-Prince-Édouard,
Québec, Saskatchewan, Yukon, Northwest Territories, Alabama, Alaska, Arizona, Arkansas, California, Californie,
Colorado, Connecticut, Delaware, Florida, Floride, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana,
Louisiane, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada,
New Hampshire, New Jersey, New Mexico, Nouveau-Mexique, Nuevo México, New York, Nueva York, North Carolina,
South Carolina, North Dakota, South Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, Tennessee, Texas,
Utah, Vermont, Virginia, Washington, Wisconsin, Wyoming, New England, Queensland, South Australia, Bavaria, Bavière,
Baviera, Brittany, Bretagne, Bretaña, Normandy, Normandie, Catalonia, Catalogne, Cataluña, Galicia, Galice, Andalucía,
Asturias, Tuscany, Toscane, Yucatán, Goa`;

const CITIES = `
Ottawa, Toronto, Montréal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax, Victoria, Regina, Chicago, Los Angeles,
Miami, Mexico City, Ciudad de México, Cancún, San José, Havana, La Havane, La Habana, Kingston, Brasília,
Rio de Janeiro, São Paulo, Buenos Aires, Lima, Santiago, Bogotá, Cali, Quito, London, Londres, Dublin, Paris, Madrid,
Barcelona, Barcelone, Lisbon, Rome, Roma, Milan, Venice, Venise, Venecia, Berlin, Cologne, Colonia, Amsterdam, Oslo,
Reykjavik, Athens, Athènes, Atenas, Vienna, Vienne, Viena, Geneva, Genève, Moscow, Moscou, Moscú, Istanbul, Dubai,
Amman, Cairo, Le Caire, Rabat, Marrakech, Casablanca, Tunis, Algiers, Alger, Argel, Nairobi, Cape Town, Lagos,
Addis Ababa, Tokyo, Tokio, Beijing, Pékin, Shanghai, Delhi, Mumbai, Colombo, Malé, Jakarta, Manila, Bangkok, Seoul,
Hanoi, Sydney, Canberra, Auckland, Wellington, Suva`;

/** Well-known places that are not countries, in English, French and Spanish. */
export const OTHER_PLACES = [CONTINENTS_AND_REGIONS, ISLANDS, STATES_AND_PROVINCES, CITIES].flatMap((names) =>
  names.trim().split(/,\s+/),
);
