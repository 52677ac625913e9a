const NAMES = `
Al Minyā, Albany, Almería, Arāk, Arua, Arujá, Atyrau, Baiti, Bārān, Baraut, Barraute, Bataan, Batam, Batanes, Belgaum,
Bellary, Beni, Berane, Berat, Būkān, Busan, Buta, Butnan, Butuan, Cary, Ceyhan, Cheyenne, Chía, Chiba, Chin, Chino,
Chiny, Chita, Coari, Columbus, Coro, Corse-du-Sud, Elda, Emmen, Franca, Fuji, Gabès, Galle, Gambo, Gràcia, Granadilla,
Grasse, Grays, Graz, Güines, Guna, Haimen, Halland, Hangu, Highland, Hiiu, Hiran, Indore, Irún, Istria, Katihar,
Kenai, Kerry, Konya, Korba, Korla, Koubia, Kozeyevo, Kratié, Kure, La Romana, Lào Cai, Laois, Līvāni, Madoc, Mallawī,
Manta, Mohali, Mongala, Morris, Moxico, Mysore, Nakuru, Namibe, Nguru, Nigel, Nipawin, Norte, Olinda, Oran, Pāli,
Palu, Paraguarí, Paulínia, Penama, Perai, Qena, Quba, Río Muni, Rocha, Rubanda, Ruše, Saint Helena, Saint Helens,
Saint Lucy, Saint Mary, Sainte-Martine, Samos, Sant Martí, Santa Luċija, Santa Luzia, Sayyān, Settat, Sheki, Sirsa,
Siuri, Siwān, Somali, Songwe, Soria, Sousse, St Helens, Styria, Sud, Suez, Suita, Suizhou, Suse, Syriam, Tai’an,
Tainan, Taiyuan, Tākestān, Tanga, Taoyuan, Taungoo, Thongwa, Tolga, Tonghae, Tonghua, Turku, Western Area, Yiwu, Zama,
Zarqa, Žiri, Żory`;

/**
 * Lesser-known cities, provinces and islands whose names would pass for a spelling of a country. Most were found by
 * guessing every name of GeoNames' larger cities and of CLDR's subdivisions. Only their exact spelling is refused,
 * since anything else that is near one is likelier to mean the country.
 */
export const LOOKALIKES = NAMES.trim().split(/,\s+/);
