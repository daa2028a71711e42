--Description: The firebird has burned on its nest of spices a hundred times. This time it has risen with ambitions.
-- Risen at noon, in a drought.
@DESIGN bless 608 3931 -- Phoenix, Vermilion Bird of the South
@3 comname
"Bennu of the First Dawn"
"The Hundredth Flame"
"Cinnamon-and-Ashes"
