--Description: A frail scholar who knows a little of everything, and means to out-study the world.
-- He has read the forbidden shelf too, and found errors in it.
@DESIGN rainbow 251 3191 2549 3060 -- Great Sage, Enkidu Great Sage, Maharishi, Master
@3 comname
"Callimachus the Unfinished"
"The Last Librarian"
"Master Marginalia"
