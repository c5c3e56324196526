package reservation;

import java.time.LocalDate;

/** One booking of a court. */
public class Reservation {
  final String code;
  final String court;
  LocalDate date;
  int hours;
  int players;

  Reservation(String code, String court) {
    this.code = code;
    this.court = court;
  }

  /** Moves the reservation to another date. */
  public void updateReservationDate(LocalDate newDate) {
    date = newDate;
  }

  public void updateReservationDetails(int newHours, int newPlayers) {
    hours = newHours;
    players = newPlayers;
  }
}
