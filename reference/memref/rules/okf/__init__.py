"""The validator of OKF. Only the three rules of §11 give errors."""
