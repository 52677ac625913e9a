import "../../../support/classroom-on-postgres";
import "./stories.test";
