import "../../../support/classroom-on-postgres";
import "./parties.test";
