import "../../../support/classroom-on-postgres";
import "./matches.test";
