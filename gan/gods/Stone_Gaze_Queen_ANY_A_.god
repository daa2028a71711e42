--Description: A gorgon, tired of heroes, has resolved to be worshipped by people who keep their eyes lowered.
-- She flies out to meet the next one.
@DESIGN fighter 138 -- Gorgon
@3 comname
"Stheno the Unbeheld"
"Euryale Far-Crying"
"The Third Sister"
