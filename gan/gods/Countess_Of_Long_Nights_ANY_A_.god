--Description: A vampire who takes excellent care of her people, as any farmer would.
-- She holds court, and the household is devoted.
@DESIGN bless 862 -- Vampire Queen
@3 comname
"Countess Mircalla"
"Ilinca the Ever-Young"
"The Lady Who Dines Late"
