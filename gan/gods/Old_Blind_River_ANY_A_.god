--Description: Something pale has lain in the river under the world since before there was a sun to miss.
-- It remembers the sealing of the deep, and who did it badly.
@DESIGN bless 1590 -- Ageless Olm
@2 comname
"The Eldest Wet Thing"
"Grandfather Gills"
