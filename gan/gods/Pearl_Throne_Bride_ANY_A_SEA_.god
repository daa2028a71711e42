--Description: The eldest of the sea's fifty daughters has claimed her inheritance. Her waters teem with fish and pearls.
-- Her suitors have sworn to win her the world.
@DESIGN bless 294 2851 -- Nerid, Titan of Winds and Waves
@3 comname
"Galene of the Calms"
"Thetis Silverfoot"
"Amphitrite the Eldest"
