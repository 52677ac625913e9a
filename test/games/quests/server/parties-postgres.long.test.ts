import "../../../support/classroom-on-postgres";
import "./parties.long.test";
