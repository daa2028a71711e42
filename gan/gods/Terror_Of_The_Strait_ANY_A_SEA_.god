--Description: She was a nymph until a rival poisoned her bathing pool. Now she is the mother of half the monsters in the sea.
-- She takes six from every ship, and the sharks take the rest.
@DESIGN fighter 1231 -- Drakaina
@3 comname
"Skylla of the Narrows"
"Keto Many-Jaws"
"The Barking Rock"
