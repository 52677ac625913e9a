import "../../support/classroom-on-postgres";
import "./storage.test";
