--Description: Sailors used to land on it and light fires. The kraken has woken, and wants the whole sea in its arms.
-- It still has the crews of all those ships.
@DESIGN fighter 973 -- Ancient Kraken
@3 comname
"Hafgufa"
"The Thousand-Armed Shoal"
"Old Heatherback"
