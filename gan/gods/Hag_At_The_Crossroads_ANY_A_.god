--Description: Every village had a wise woman, and they were all the same one. She has called in her favours.
-- She measures out lives, and cuts them.
@DESIGN rainbow 249 3190 1905 -- Crone, Bone Mother, Great Sorceress
@3 comname
"Mother Nettle"
"Granny Threeways"
"Old Nan Shears"
