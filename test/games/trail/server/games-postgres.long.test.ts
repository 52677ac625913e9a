import "../../../support/classroom-on-postgres";
import "./games.long.test";
