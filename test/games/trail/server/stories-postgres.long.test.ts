import "../../../support/classroom-on-postgres";
import "./stories.long.test";
