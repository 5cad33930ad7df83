"""What a chapter's section of MISSION.INI does to the world."""
