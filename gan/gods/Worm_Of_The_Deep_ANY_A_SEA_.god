--Description: A serpent lay round the world with its tail in its mouth. It has let go.
-- The tides have been wrong ever since.
@DESIGN fighter 269 2440 -- Wyrm, Sea Dragon
@3 comname
"The Girdle of the Sea"
"Old Keelbiter"
"The Ninth Wave"
