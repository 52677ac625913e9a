import "../../../support/classroom-on-postgres";
import "./games.test";
