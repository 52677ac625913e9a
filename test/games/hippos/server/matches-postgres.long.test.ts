import "../../../support/classroom-on-postgres";
import "./matches.long.test";
