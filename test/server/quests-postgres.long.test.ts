import "../support/classroom-on-postgres";
import "./quests.test";
