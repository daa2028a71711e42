--Description: A guardian who ate all who answered wrongly has thought of a new question: who should be god?
-- There is one right answer.
@DESIGN fighter 2138 2137 661 2797 2798 -- Sphinx, Urmahlullu, Shedu, Hieracosphinx, Criosphinx
@3 comname
"The Asker"
"The Smile in the Sand"
"The Keeper of the Ninth Gate"
