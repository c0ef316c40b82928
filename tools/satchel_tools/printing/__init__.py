"""Sheets and cards as PDF, for pen and paper."""
