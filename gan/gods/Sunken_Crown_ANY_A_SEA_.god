--Description: A king whose country sank in one night. He has not noticed that he drowned, and still rules it well.
-- The court is still at the feast.
@DESIGN rainbow 872 2853 -- Ghost King
@3 comname
"Gradlon the Drowned"
"The Last King of Lyonesse"
"Seithenyn of the Open Sluice"
